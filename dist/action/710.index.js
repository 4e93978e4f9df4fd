export const id=710,ids=[710],modules={710:((M,d,n)=>{n.r(d),n.d(d,{gunzip:()=>E});var o=n(7075),O=n.n(o),t=n(8522),P=n.n(t);function E(D){return(0,o.pipeline)(D,(0,t.createGunzip)(),()=>{})}})};
